"""A game's words in every language, and a speaker of one of them."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from iudex.text import drafts
from iudex.text.languages import ENGLISH

if TYPE_CHECKING:
    from iudex.text.bundle import Catalogue

# The ids of a kind. Where each has a face, a record or a dict, its label may use the face's fields.
Kind = Iterable[str] | Mapping[Any, Any]


class Phrasebook:
    """It reads a language's files when the first word of it is asked for."""

    def __init__(self, folder: Path, kinds: Mapping[str, Kind]) -> None:
        self.folder = folder
        self.kinds = {kind: _faces(ids) for kind, ids in kinds.items()}
        self._catalogues: dict[str, Catalogue] = {}

    def catalogue(self, language: str) -> "Catalogue":
        if language not in self._catalogues:
            # Here, so that a program which only plays does not wait for Fluent and Babel to load.
            from iudex.text.bundle import Catalogue

            english = partial(self.catalogue, ENGLISH)
            self._catalogues[language] = Catalogue(self.folder, language, self.kinds, english)
        return self._catalogues[language]


class Speaker:
    """Says a game's messages in one language, with the players' names by seat."""

    def __init__(
        self, phrasebook: Phrasebook, language: str = ENGLISH, names: Sequence[str | None] = ()
    ) -> None:
        self._phrasebook, self._language, self._names = phrasebook, language, names

    @cached_property
    def catalogue(self) -> "Catalogue":
        return self._phrasebook.catalogue(self._language)

    def say(self, key: str, /, **facts: Any) -> str:
        """A message as a sentence or a heading."""
        return self.finished(self.catalogue.text(key, facts))

    def phrase(self, key: str, /, **facts: Any) -> str:
        """A message as it stands inside a line."""
        return drafts.named(self.catalogue.text(key, facts), self._names)

    def caption(self, kind: str, name: object) -> str:
        """What an id is called, to stand alone."""
        return self.finished(self.catalogue.label(kind, str(name)))

    def pieces(self, kind: str, ids: Iterable[object], form: str = "") -> str:
        """What some ids are called, for a table: with commas, or a dash for none."""
        names = tuple(ids)
        return self.catalogue.called(kind, names, form=form, join="comma") if names else "-"

    def finished(self, draft: str) -> str:
        return drafts.named(drafts.capitalised(draft), self._names)


@cache
def speaker_of(folder: Path, language: str = ENGLISH) -> Speaker:
    """For the messages of a folder that name no ids."""
    return Speaker(Phrasebook(folder, {}), language)


def _faces(ids: Kind) -> dict[str, dict[str, Any]]:
    if isinstance(ids, Mapping):
        return {str(name): msgspec.to_builtins(face) for name, face in ids.items()}
    return {name: {} for name in ids}
