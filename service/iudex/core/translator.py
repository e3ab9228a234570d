"""All that players read of any game, in one language and with their names."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec import UNSET
from msgspec.structs import asdict

from iudex.core.definition.rules import AnyRules
from iudex.core.errors import IllegalAction
from iudex.core.model.actions import Action
from iudex.core.model.events import Acted, Event, Scored
from iudex.core.model.rulebook import rule_key
from iudex.text import drafts
from iudex.text.languages import ENGLISH
from iudex.text.phrasebook import Speaker

# For each kind of id, a text for each id.
Labels = dict[str, dict[str, str]]


class Translator(Speaker):
    """Each text is made from its arguments alone, so it tells no more than they do.

    Making one costs nothing: no file is read until a word is asked for.
    """

    def __init__(
        self, rules: AnyRules, language: str = ENGLISH, names: Sequence[str | None] = ()
    ) -> None:
        super().__init__(rules.phrasebook, language, names)
        self.rules = rules

    def text(self, item: Action | Event) -> str:
        return self.action(item) if isinstance(item, Action) else self.event(item)

    def action(self, action: Action) -> str:
        return self.finished(self._draft("action", action))

    def event(self, event: Event) -> str:
        match event:
            case Acted(seat, action):
                answer = action and drafts.capitalised(self._draft("action", action))
                return self.say("event-acted.text", seat=seat, action=answer)
            case Scored(seat, category, points):
                amount = {"points": abs(points), "lost": points < 0}
                reason = self.catalogue.text(f"score_category-{category}.reason", amount)
                return self.say("event-scored.text", seat=seat, reason=reason, **amount)
        return self.finished(self._draft("event", event))

    def prompt(self, table: Any, seat: int, decision: str) -> str:
        return self.say(f"decision-{decision}.prompt", **self.rules.words.asked(table, seat))

    def rule(self, rule_id: str) -> str:
        return self.say(rule_key(rule_id))

    def refusal(self, rule_id: str, params: Mapping[str, Any]) -> str:
        return self.say(f"{rule_key(rule_id)}.refusal", **params)

    def illegal(self, error: IllegalAction) -> IllegalAction:
        """The same error in these words."""
        detail = partial(self.refusal, error.rule, error.params)
        return IllegalAction(detail, error.rule, error.action_index, error.params)

    def meaning(self, kind: str, name: str) -> str:
        """Empty where there is nothing to say."""
        return self.finished(self.catalogue.label(kind, name, "meaning"))

    def labels(self, kinds: Mapping[str, Iterable[str]]) -> Labels:
        return {kind: {name: self.caption(kind, name) for name in kinds[kind]} for kind in kinds}

    def meanings(self, kinds: Mapping[str, Iterable[str]]) -> Labels:
        """What each piece does, for the ids of which there is something to say."""
        meanings: Labels = {}
        for kind, names in kinds.items():
            for name in names:
                if text := self.meaning(kind, name):
                    meanings.setdefault(kind, {})[name] = text
        return meanings

    def _draft(self, kind: str, item: Action | Event) -> str:
        facts = {name: None if value is UNSET else value for name, value in asdict(item).items()}
        facts |= self.rules.words.facts(item)
        return self.catalogue.text(f"{kind}-{item.type}.text", facts)
