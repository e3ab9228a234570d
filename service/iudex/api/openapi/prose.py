"""The words of the document."""

INTRODUCTION = """\
A rules referee for board games. A game is one JSON document, the **state**, which the client \
keeps and sends with each request. Post it with an action, and get the next state, the legal \
actions and itemised scores, or the rule that forbids the action.

A state holds the secrets of all seats, so it belongs with whoever hosts the game, and so does \
every reply but a view. A **view** is what one seat may know, and is safe to forward. A \
**snapshot** is a cached state whose id stands in for it: whoever has the id has the state.

Later releases may add routes, options, reply fields, event types, rule ids and codes. Ignore what \
you do not know, and send states back whole. This document describes the clean forms; the service \
also reads what JSON libraries make of them, such as `2.0` for 2, or `null` for an empty list.

The games belong to their authors and publishers. This is no official product."""

_PARTS = "Unless `include` names others, the reply has"
_AFTER_ACTING = "`state`, `status`, `legal_actions`, `scores` and `events`"

# The summary and description of each POST route.
OPERATIONS = {
    "new": ("Start a game", f"Every shuffle happens here. {_PARTS} `setup`, {_AFTER_ACTING}."),
    "apply": (
        "Apply an action, or a batch",
        f"{_PARTS} {_AFTER_ACTING}, and a new `snapshot` if one was sent. The refusal of a single "
        "action may be shown to its seat; that of a batch can give secrets away.",
    ),
    "replay": (
        "Play a record from its start",
        "A record is a `setup` with `actions` added, and a shorter list is an undo. The reply is "
        "as for `new`, with the events of the whole game.",
    ),
    "legal-actions": (
        "List the legal actions",
        f"Each can be posted back as it is. {_PARTS} `status` and `legal_actions`.",
    ),
    "score": ("Itemise the scores", f"{_PARTS} `status`, `scores` and `projected_scores`."),
    "validate": (
        "Check a state",
        f"Valid means consistent with the rules, not untampered. {_PARTS} `status`.",
    ),
    "view": (
        "Show what one seat may know",
        "Without a `seat`, the spectator's view. `Accept: text/plain` prints it for a terminal.",
    ),
    "snapshots": (
        "Cache a state under an id",
        "A snapshot may vanish before it expires, so keep the state or the record too.",
    ),
    "sample": (
        "Deal a state that fits a view",
        "All that the view's seat cannot see is dealt at random. Only `seat` and `table` are read.",
    ),
    "autoplay": (
        "Let a bot play some seats",
        "It stops when none of `seats` is to act, after `limit` actions, or after a fixed amount "
        "of work; then call again. The reply is as for `apply`, with the `actions` played.",
    ),
}
