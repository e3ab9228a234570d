"""All that players read of any game, in one language and with their names."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING, Any

from msgspec import UNSET
from msgspec.structs import asdict

from iudex.core.default_words import DefaultWords, faces_by_kind
from iudex.core.definition.rules import AnyRules
from iudex.core.model.actions import Action
from iudex.core.model.events import Acted, Event, Scored
from iudex.core.model.rulebook import rule_key
from iudex.text import drafts
from iudex.text.languages import COMMON, ENGLISH

if TYPE_CHECKING:
    from iudex.text.bundle import Bundle

# For each kind of id, a text for each id.
Labels = dict[str, dict[str, str]]


class Translator:
    """Each text is made from its arguments alone, so it tells no more than they do.

    Making one costs nothing: no file is read until a word is asked for.
    """

    def __init__(
        self, rules: AnyRules, language: str = ENGLISH, names: Sequence[str | None] = ()
    ) -> None:
        self.rules, self.language, self._names = rules, language, names

    @cached_property
    def _bundle(self) -> "Bundle":
        return _bundle_of(self.rules, self.language)

    def say(self, key: str, /, **facts: Any) -> str:
        """A message as a sentence or a heading."""
        return self._finished(self._bundle.text(key, facts))

    def phrase(self, key: str, /, **facts: Any) -> str:
        """A message as it stands inside a line."""
        return drafts.named(self._bundle.text(key, facts), self._names)

    def caption(self, kind: str, name: object) -> str:
        """What an id is called, to stand alone."""
        return self._finished(self._bundle.label(kind, str(name)))

    def meaning(self, kind: str, name: str) -> str:
        """Empty where there is nothing to say."""
        return self._finished(self._bundle.label(kind, name, "meaning"))

    def pieces(self, kind: str, ids: Iterable[object], form: str = "") -> str:
        """What some ids are called, for a table: with commas, or a dash for none."""
        names = tuple(ids)
        return self._bundle.called(kind, names, form=form, join="comma") if names else "-"

    def player(self, seat: int) -> str:
        return self._finished(self._bundle.seats(seat))

    def text(self, item: Action | Event) -> str:
        return self.action(item) if isinstance(item, Action) else self.event(item)

    def action(self, action: Action) -> str:
        return self._finished(self._draft("action", action))

    def event(self, event: Event) -> str:
        match event:
            case Acted(seat, action):
                answer = action and drafts.capitalised(self._draft("action", action))
                return self.say("event-acted.text", seat=seat, action=answer)
            case Scored(seat, category, points):
                amount = {"points": abs(points), "lost": points < 0}
                reason = self._bundle.text(f"score_category-{category}.reason", amount)
                return self.say("event-scored.text", seat=seat, reason=reason or None, **amount)
        return self._finished(self._draft("event", event))

    def prompt(self, table: Any, seat: int, decision: str) -> str:
        return self.say(f"decision-{decision}.prompt", **self.rules.messages.asked(table, seat))

    def rule(self, rule_id: str) -> str:
        return self.say(rule_key(rule_id))

    def refusal(self, rule_id: str, params: Mapping[str, Any]) -> str:
        return self.say(f"{rule_key(rule_id)}.refusal", **params)

    def _draft(self, kind: str, item: Action | Event) -> str:
        facts = {name: None if value is UNSET else value for name, value in asdict(item).items()}
        facts |= self.rules.messages.facts(item)
        return self._bundle.text(f"{kind}-{item.type}.text", facts)

    def _finished(self, draft: str) -> str:
        return drafts.finished(draft, self._names)


@cache
def _bundle_of(rules: AnyRules, language: str) -> "Bundle":
    # Here, so that a program which only plays does not wait for Fluent and Babel to load.
    from iudex.text.bundle import Bundle

    folder, kinds = rules.messages.folder, faces_by_kind(rules)
    if language == ENGLISH:
        defaults = DefaultWords(rules, partial(_bundle_of, rules, ENGLISH))
        return Bundle(folder or COMMON, ENGLISH, kinds, defaults.find)
    english = _bundle_of(rules, ENGLISH)
    # The common sentences hold the game's words, and half of one in each language helps nobody.
    if folder is None or not (folder / language).is_dir():
        return english
    return Bundle(folder, language, kinds, english.find)
