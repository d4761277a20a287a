"""English content words, with their stems and the reach of negation."""

import threading
from functools import lru_cache

import Stemmer

from checks.model import Span, Term
from checks.text import cues
from checks.text.links import blank_out
from checks.text.patterns import lazy
from checks.text.words.english import CLAUSE_WORDS, NEGATIONS, PLURALS, STOP

NEGATION_REACH = 3  # content words

_TOKEN = lazy(r"[^\W\d_]+(?:'[a-z]+)?|[,;:()—–|]")
_NEGATION = lazy(r"\b(?:not?|none|nobody|nothing|cannot|\w+n't)\b")
_PLURAL_ACRONYM = lazy("[^aeiouy]{2,}s")
_TAKES_NO = ("need", "requir", "take", "offer", "give", "charg", "accept", "allow", "use")  # "needs no" denies the need
_STEMMER = Stemmer.Stemmer("english")
_STEMMING = threading.Lock()  # a stemmer holds state, and the app reads in more than one thread


@lru_cache(maxsize=200_000)
def stem(word: str) -> str:
    with _STEMMING:
        return str(_STEMMER.stemWord(_singular(word.removesuffix("'s"))))


def _singular(word: str) -> str:
    """The plurals that the stemmer leaves apart: "leaves", "lenses", "PDFs"."""
    return PLURALS.get(word) or (word[:-1] if _PLURAL_ACRONYM.fullmatch(word) else word)


def find_terms(text: str, lower: str) -> list[Term]:
    """`lower` is `text` in lower case, with figures and links blanked out."""
    if _NEGATION.search(lower):
        false = cues.pattern("false_negation", "en").finditer(lower)
        lower = blank_out(lower, [Span(*word.span()) for at in false for word in _NEGATION.finditer(lower, *at.span())])
    terms: list[Term] = []
    clause = reach = 0
    for found in _TOKEN.finditer(lower):
        word = found[0]
        if word in CLAUSE_WORDS or not word[0].isalpha():
            clause, reach = clause + 1, 0
        elif (
            word in NEGATIONS or word.endswith("n't") or lower.startswith(("rather than", "instead of"), found.start())
        ):
            reach = NEGATION_REACH
            if word == "no" and terms and terms[-1].key in _TAKES_NO and terms[-1].end + 1 == found.start():
                terms[-1] = terms[-1]._replace(negated=True)
            terms.append(Term("", found.start(), found.end(), "word", clause, True))
        elif word == "free" and terms and lower[found.start() - 1] == "-":
            terms[-1:] = terms[-1]._replace(negated=True), Term("", *found.span(), "word", clause, True)
        elif word not in STOP and len(word) > 1:
            start, end = found.span()
            terms.append(Term(stem(word), start, end, "name" if text[start].isupper() else "word", clause, reach > 0))
            reach -= 1
    return terms
