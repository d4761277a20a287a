import ast
from pathlib import Path
from string import Formatter

import checks
import tui
from checks.text.plain import is_japanese
from tui.messages import CATALOGUE

SPEAKERS = ("say", "Refusal", "t", "_refusal")


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def codes_in(node):
    if isinstance(node, ast.IfExp):
        return [*codes_in(node.body), *codes_in(node.orelse)]
    return [node.value] if isinstance(node, ast.Constant) and node.value else []


def calls():
    """Each literal code in the source, with the values given, or None where they are not spelt out."""
    for path in (path for package in (checks, tui) for path in Path(package.__file__).parent.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] in SPEAKERS and node.args:
                given = {keyword.arg for keyword in node.keywords}
                is_known = None not in given and isinstance(node.func, ast.Name)
                yield from ((code, given if is_known else None) for code in codes_in(node.args[0]))


def test_both_languages_have_every_message_with_the_same_placeholders():
    assert [code for code, (en, ja) in CATALOGUE.items() if not en or placeholders(en) != placeholders(ja)] == []


def test_no_sentence_is_left_untranslated():
    assert [code for code, (en, ja) in CATALOGUE.items() if en.endswith(".") and not is_japanese(ja)] == []


def test_every_code_in_the_source_has_a_message_and_is_given_its_values():
    found = list(calls())
    assert ("stages.no-log", set()) in found
    assert [code for code, _ in found if code not in CATALOGUE] == []
    assert [code for code, given in found if given is not None and placeholders(CATALOGUE[code][0]) - given] == []
