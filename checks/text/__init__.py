"""Language: sentences, terms, quantities, quotations and links, in Japanese and English."""
