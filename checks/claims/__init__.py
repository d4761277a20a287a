"""Finding the claims of a draft and the facts that they rest on."""
