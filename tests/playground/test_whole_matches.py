"""Two browsers play a whole match, and the service crashes in the middle of it."""

from contextlib import ExitStack
from itertools import count
from random import Random

import pytest
from playwright.sync_api import expect

from tests.playground.friends import answer, await_phase, invite, take_seat
from tests.playground.visitor import PHONE, ROMANS, TRAJAN
from tests.support.service import serving, wait_until

# Has each reply as the page read it.
_RECORD_REPLIES = """() => {
    window.replies = [];
    const { json } = Response.prototype;
    Response.prototype.json = async function () {
        replies.push(await json.call(this));
        return replies.at(-1);
    };
}"""
_SECRET_LISTS = {"trajan": ("seats", ["hand"]), "romans-go-home": ("clans", ["hand", "face_down"])}


def assert_holds_no_secret(visitor, game, seat, rival_token):
    replies = visitor.page.evaluate("replies")
    views = [reply["view"] for reply in replies if reply.get("view")]
    assert len(views) > 10
    assert not any({"state", "views", "seed"} & reply.keys() for reply in replies)
    seats, secrets = _SECRET_LISTS[game]
    for view in views:
        assert view["seat"] == seat
        assert all(view["table"][seats][1 - seat][name] is None for name in secrets)
    kept = visitor.page.evaluate("JSON.stringify([localStorage, sessionStorage, replies])")
    assert rival_token not in kept


def token_of(visitor):
    return visitor.page.evaluate("replies.find((reply) => reply.token).token")


# Trajan is long, and other tests play it to its end. Here a player resigns.
@pytest.mark.parametrize(
    ("game", "game_id", "moves"),
    [(TRAJAN, "trajan", 10), (ROMANS, "romans-go-home", None)],
    ids=["trajan", "romans"],
)
def test_a_match_is_played_to_its_end_across_a_restart(visit, tmp_path, game, game_id, moves):
    with ExitStack() as services:
        service = services.enter_context(serving(IUDEX_MATCHES=str(tmp_path)))
        ann = visit(url=service.url)
        ann.page.evaluate(_RECORD_REPLIES)
        link = invite(ann, game, ["person", "person"])
        bo = visit(PHONE, url=link)
        bo.page.evaluate(_RECORD_REPLIES)
        take_seat(bo, "Bo")
        players, chance = [ann, bo], Random(0)
        for player in players:
            player.set_pace("Instant")

        def asked():
            """Who is to move, or everybody once the game is over."""
            phases = [player.phase for player in players]
            if phases == ["over", "over"]:
                return players
            if "asking" not in phases:
                return None
            player = players[phases.index("asking")]
            player.settle()
            return [player]

        for _ in range(10):
            wait_until(asked, "a question")[0].act(chance)

        [mover] = wait_until(asked, "a question")
        service.kill()
        while not mover.page.locator("#table[aria-busy=true]").count():
            mover.piece(mover.choose(chance)[0]).click()
            mover.end_gesture()
        for player in players:
            expect(player.page.locator("#notice")).to_contain_text("Waiting for the service")
        service = services.enter_context(serving(port=service.port, IUDEX_MATCHES=str(tmp_path)))
        for player in players:
            expect(player.page.locator("#notice")).to_be_empty()
        mover.settle()

        for made in count():
            if len(movers := wait_until(asked, "a question")) > 1:
                break
            if made == moves:
                ann.button("Resign").click()
                answer(ann, "Resign for good")
                await_phase(bo, "over")
                await_phase(ann, "over")
            else:
                movers[0].act(chance)

        for seat, player in enumerate(players):
            assert_holds_no_secret(player, game_id, seat, token_of(players[1 - seat]))
            assert token_of(player) not in link + player.page.url + player.text("main")
            player.excuse_failed_calls()
        save = ann.save()
        assert save == bo.save()
        assert save["seats"] == ["person", "person"]
        scores = service.post(game_id, "replay", save["record"]).json["scores"]
        points = [str(score["points"]).replace("-", "\N{MINUS SIGN}") for score in scores]
        for player in players:
            assert player.page.locator("#standings .points").all_text_contents() == points

        bo.button("Step through").click()
        await_phase(bo, "reviewing")
        bo.button("A step on").click()
        expect(bo.page.locator("#prompt h2")).to_contain_text("Move 1 of")
        assert "Ann" in bo.text("#log")
        # They would go on polling a service that has stopped.
        for player in players:
            player.page.close()
