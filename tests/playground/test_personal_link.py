"""Taking a seat to another device, or back to a browser that has forgotten it."""

import subprocess
import sys

import pytest
import zxingcpp
from playwright.sync_api import expect

from tests.playground.friends import Table, answer, await_phase, over_plain_http, take_seat
from tests.playground.visitor import SMALL_PHONE
from tests.support.service import environment

_SIDE = 400
_PIXELS = """async (image, side) => {
    await image.decode();
    const canvas = new OffscreenCanvas(side, side).getContext('2d');
    canvas.drawImage(image, 0, 0, side, side);
    return [...canvas.getImageData(0, 0, side, side).data.filter((_, at) => at % 4 === 0)].join();
}"""


def scanned(image):
    pixels = bytes(map(int, image.evaluate(_PIXELS, _SIDE).split(",")))
    [code] = zxingcpp.read_barcodes(memoryview(pixels).cast("B", (_SIDE, _SIDE)))
    return code.text


def hand(visitor):
    return visitor.page.locator('[data-key^="hand:"]')


@pytest.fixture
def table(service):
    return Table.made(service, "romans-go-home", ["Ann", "Bo"])


def link_of(table, token):
    return f"{over_plain_http(table.service)}/#seat={table.game}/{table.id}/{token}"


def test_the_link_is_offered_at_the_join_and_its_code_takes_the_seat_elsewhere(visit, service):
    table = Table.made(service, "romans-go-home", ["Ann"], seats=["person", "person"])
    invitation = f"{over_plain_http(service)}/{table.hash}"
    bo = visit(SMALL_PHONE, url=invitation)
    assert not bo.page.evaluate("isSecureContext")
    take_seat(bo, "Bo")
    expect(bo.page.locator("#offers")).to_contain_text("Keep your personal link")
    bo.button("Show").click()
    dialog = bo.page.get_by_role("dialog")
    expect(dialog).to_contain_text("For you alone. Send it to nobody.")
    link = scanned(dialog.locator("img"))
    token = link.rpartition("/")[2]
    assert link == dialog.locator("input").input_value() == link_of(table, token)
    bo.button("Copy for myself").click()
    expect(bo.button("Copied")).to_be_in_viewport(ratio=1)
    assert bo.violations() == []
    bo.page.keyboard.press("Escape")
    expect(bo.page.locator("#offers")).to_be_empty()

    other = visit(url=over_plain_http(service))
    sent = []
    other.page.on("request", lambda request: sent.append(request))
    other.page.goto("about:blank")
    other.page.goto(link)
    expect(other.page.get_by_role("dialog")).to_contain_text("Are you Bo?")
    assert (other.page.url, hand(other).count()) == (invitation, 0)
    answer(other, "I am Bo", "not an invitation")
    other.settle()
    other.reload()
    assert other.table() == bo.table()
    assert token not in "".join(each.url + each.headers.get("referer", "") for each in sent)
    assert token not in service.log.read_text()


def test_a_link_that_was_sent_by_mistake_costs_no_seat(sit, table):
    ann = sit(table, "Ann")
    ann.page.goto(link_of(table, table.tokens["Bo"]))
    answer(ann, "No, I am not", "It then forgets its seat as Ann.")
    ann.reload()
    expect(ann.page.locator("#standings li").first).to_contain_text("AnnYou")

    ann.page.goto(link_of(table, table.tokens["Bo"][:-1]))
    expect(ann.page.locator("#notice")).to_contain_text("This link or token has no seat")
    expect(ann.page.locator("#standings li").first).to_contain_text("AnnYou")
    assert ann.page.url.endswith(table.hash)
    ann.expect_errors(401)


def test_a_token_from_the_operator_brings_the_seat_back(sit, table, service):
    ann = sit(table, "Ann")
    token = subprocess.check_output(
        [sys.executable, "-m", "iudex", "matches", "reseat", "--", table.id, "0"],
        env=environment(XDG_DATA_HOME=str(service.log.parent)),
        text=True,
    )
    expect(ann.page.locator("#match")).to_contain_text("You are watching")
    expect(hand(ann)).to_have_count(0)

    ann.button("I already have a seat").click()
    box = ann.page.get_by_label("Personal link or token")
    box.fill("not a tökén, though long enough")
    box.press("Enter")
    expect(ann.page.get_by_role("dialog")).to_contain_text("neither a personal link nor")
    box.fill(f" {token.strip()} ")
    box.press("Enter")
    answer(ann, "I am Ann")
    await_phase(ann, "asking")
    expect(hand(ann)).to_have_count(7)
    ann.excuse_failed_calls()
