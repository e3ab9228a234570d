"""Which languages there are, and where their files lie."""

from pathlib import Path

ENGLISH = "en"
# The messages that all games share. A language is a folder of them.
COMMON = Path(__file__).parent
LANGUAGES = tuple(sorted({file.parent.name for file in COMMON.glob("*/*.ftl")}))


def sources(folder: Path, language: str) -> list[Path]:
    """The files in a game's `folder`, and then the common ones."""
    places = dict.fromkeys([folder, COMMON])
    return [file for place in places for file in sorted((place / language).glob("*.ftl"))]


def language_of(tag: str) -> str | None:
    """The language that serves a tag such as `de-CH`, if there is one."""
    wanted = tag.strip().lower().replace("_", "-")
    known = {language.lower(): language for language in LANGUAGES}
    return known.get(wanted) or known.get(wanted.partition("-")[0])
