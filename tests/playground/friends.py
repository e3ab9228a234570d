"""Visitors who play a match, each in a browser of their own."""

from playwright.sync_api import expect


def invite(host, game, roles, name="Ann", clock="", **options):
    """Makes a match, and takes its first seat. Gives the invitation."""
    host.page.get_by_role("radio", name="With friends").check()
    host.choose_game(game, roles, **options)
    host.page.get_by_label("Your name").fill(name)
    host.page.select_option("[name=clock]", clock)
    host.button("Invite friends").click()
    return host.page.locator(".invitation input:visible").input_value()


def take_seat(guest, name):
    guest.page.locator("#room [name=name]").fill(name)
    guest.page.locator("#room form button").click()


def await_phase(visitor, phase):
    expect(visitor.page.locator("body")).to_have_attribute("data-phase", phase)
