"""Reading a language and the players' names."""

from unicodedata import bidirectional, category

from iudex.core import english
from iudex.parsing import forms
from iudex.parsing.diagnostics import ParseError, checked, quote
from iudex.text.languages import LANGUAGES, language_of

MAX_NAME_LENGTH = 40

# Control characters and the two other line breaks.
_CONTROLS = ("Cc", "Zl", "Zp")
# These would turn the writing direction of the sentence around the name too.
_DIRECTIONS = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def language(value: object) -> str:
    tag = forms.text(value)
    if found := language_of(tag):
        return found
    raise ParseError(f"There is no language {quote(tag)}; use {english.listed(LANGUAGES, 'or')}.")


def name(value: object) -> str:
    return line(value, "name", MAX_NAME_LENGTH)


def line(value: object, noun: str, longest: int) -> str:
    """A text that is safe to show inside a sentence."""
    text = forms.text(value, 1, longest)
    for character in text:
        if category(character) in _CONTROLS or bidirectional(character) in _DIRECTIONS:
            code = f"U+{ord(character):04X}"
            raise ParseError(f"A {noun} may hold no control character, but this one has {code}.")
    return text


def names(value: object, seats: int) -> tuple[str | None, ...]:
    """By seat, with None for a seat that has no name."""
    listed = forms.items(value, 0, seats, of_text=True)
    return tuple(
        None if each in forms.NULLS else checked(f"/{seat}", name, each)
        for seat, each in enumerate(listed)
    )
