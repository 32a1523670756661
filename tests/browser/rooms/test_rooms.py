import re
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.cards import card, clear_table, turn_up
from tests.browser.minefield import cell, flags_left
from tests.browser.pages import axe_findings, button, downloaded, expect_spoken, visit
from tilenook.site.export import export_site
from tools.services import find_program, nginx
from tools.serving import free_port, server_process, static_server, tilenook_server

HOSTING = Path(__file__).parents[3] / "docs/hosting.md"


def make_room(page, game, way):
    page.goto(game)
    button(page, "Play with friends").click()
    button(page, way).click()
    return page.get_by_label("Link", exact=True).input_value()


def join(new_page, link, name, **options):
    page = new_page(**options)
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")
    expect(button(page, "Join")).to_have_count(0)
    return page


def play_together(host, new_page, **options):
    guest = join(new_page, make_room(host, "mines", "Together"), "<i>Bo</i>", **options)
    expect(host.get_by_role("list", name="People")).to_contain_text("<i>Bo</i>")
    button(host, "Start").click()
    cell(guest, 0, 0).click(button="right")
    expect(cell(host, 0, 0)).to_have_accessible_name("flagged")
    return guest


def test_a_lobby_lives_while_its_options_are_late_and_when_they_never_come(new_page):
    host, late = new_page(first_visit=True, allow_errors=True), []
    host.context.route("**/RoomOptionsForm-*", lambda route: late.append(route))
    link = make_room(host, "mines", "Together")
    while not late:
        host.wait_for_timeout(50)
    join(new_page, link, "Bo")
    expect(host.get_by_role("list", name="People")).to_contain_text("Bo")
    late[0].abort()
    expect(host.get_by_role("banner")).to_contain_text("That could not be loaded")
    button(host, "Start").click()
    expect(cell(host, 0, 0)).to_be_visible()


def test_together_through_a_reload_and_a_dead_server(new_page, tmp_path):
    options = "--port", str(free_port()), "--database", f"sqlite:///{tmp_path}/rooms.db"
    with server_process(*options) as (server, address):
        host = new_page(base_url=address, allow_errors=True)
        guest = play_together(host, new_page, allow_errors=True)
        expect_spoken(host, "<i>Bo</i>, row 1, column 1: flag placed")
        cell(guest, 2, 2).hover()
        expect(host.locator(".cell-mark.friend")).to_have_text("<i>Bo</i>")
        expect(host.get_by_role("list", name="Players")).to_contain_text("0 opened, 1 flag")
        expect(host.get_by_role("switch", name="Superman")).to_have_count(0)
        assert axe_findings(host) == []
        guest.reload()
        expect(flags_left(guest)).to_have_text("9")
        server.kill()
    expect(guest.get_by_role("status", name="Connection")).to_contain_text("Reconnecting")
    cell(guest, 0, 1).click(button="right")
    with server_process(*options):
        expect(host.get_by_role("list", name="Players")).to_contain_text("0 opened, 2 flags")
        expect(guest.get_by_role("status", name="Connection")).to_be_empty()
        button(host, "Room").click()
        cell(guest, 0, 1).click(button="right")
        heard = host.get_by_role("dialog").locator("[aria-live] > p")
        expect(heard).to_have_text("<i>Bo</i>, row 1, column 2: flag removed")
        assert axe_findings(host) == []
        button(host, "Remove <i>Bo</i>").click()
        expect(guest.get_by_text("The host has removed you")).to_be_visible()


def test_moves_made_in_an_outage_outlast_a_reload_and_count_once(page):
    is_down = []

    def relay(socket):
        server = socket.connect_to_server()
        server.on_message(lambda message: is_down or socket.send(message))

    page.route_web_socket("**/rooms/*", relay)
    make_room(page, "mines", "Together")
    button(page, "Start").click()
    expect(flags_left(page)).to_have_text("10")
    for name in ("Room", "Settings"):
        button(page, name).press("Enter")
    expect(page.get_by_role("switch", name="Tap a number to flag")).to_be_visible()
    page.keyboard.press("Escape")
    is_down.append(True)
    # The first reaches the server, which cannot answer, and the others wait behind it.
    for col in (0, 1, 2, 1, 3):
        cell(page, 0, col).click(button="right")
    page.reload()
    is_down.clear()
    page.reload()
    expect(cell(page, 0, 3)).to_have_accessible_name("flagged")
    expect(cell(page, 0, 1)).to_have_accessible_name("covered")
    expect(flags_left(page)).to_have_text("7")


def test_in_turns_to_a_result_a_rematch_and_a_replay(page, new_page):
    guest = join(new_page, make_room(page, "memory?pairs=2", "In turns"), "Bo")
    expect(page.get_by_text("This link opens only on this computer")).to_be_visible()
    expect(guest.get_by_text("Animals, 2 pairs")).to_be_visible()
    expect(guest.get_by_text("tilenook serve")).to_have_count(0)
    expect_spoken(page, "Bo joined.")
    assert axe_findings(page) == []
    button(page, "Start").click()
    expect_spoken(guest, "The game has begun.")
    expect(card(guest, 0)).to_be_focused()
    face = turn_up(page, 0)
    expect(card(guest, 0)).to_have_accessible_name(f"Card 1, {face}")
    button(page, "Skip this turn").dblclick(delay=50)
    expect(guest.get_by_role("main").get_by_text("Your turn.")).to_be_visible()
    button(page, "End the game").dblclick(delay=50)
    expect(guest.get_by_role("main").get_by_text("The host ended the game.")).to_be_visible()
    button(page, "Rematch").click()
    turn_up(page, 1)
    expect(card(guest, 1)).to_have_attribute("data-state", "up")
    button(page, "End the game").click()
    button(guest, "Replay").click()
    expect(guest.get_by_text("Move 0 of 1")).to_be_visible()


def test_a_teacher_watches_a_race_on_their_own_deck(page, new_page):
    visit(page, "decks")
    page.get_by_label("Paste a list").fill("un\ndeux\ntrois")
    button(page, "Play").click()
    expect(card(page, 5)).to_be_visible()
    link = make_room(page, page.url, "Race")
    page.get_by_role("switch", name="Just watch").click()
    pupil = join(new_page, link, "Bo", size=(375, 700))
    button(page, "Start").click()
    expect(pupil.locator(".countdown")).to_be_visible()
    expect(pupil.locator(".countdown")).to_have_count(0)
    assert turn_up(pupil, 5) in ("un", "deux", "trois")
    pupil.reload()
    expect(card(pupil, 5)).to_have_attribute("data-state", "up")
    button(page, "End the race").click()
    button(page, "Rematch").click()
    expect(pupil.locator(".countdown")).to_be_visible()
    clear_table(pupil)
    expect(pupil.get_by_role("table", name="Results")).to_contain_text("Bo")
    expect(page.get_by_role("heading", name="Results")).to_be_visible()
    expect(page.locator("[aria-live]").first).to_contain_text("Bo has finished, in place 1 of 1.")
    assert axe_findings(page) == []
    button(page, "Download the results").click()
    assert b'"2","1","Bo","won"' in downloaded(page, "CSV")


def test_the_host_sets_a_games_own_options(page, new_page):
    guest = join(new_page, make_room(page, "memory?pairs=2", "In turns"), "Bo")
    page.get_by_label("Computer players").select_option("perfect")
    expect(guest.get_by_role("list", name="Computers")).to_have_text("Perfect computer")
    expect(button(guest, "Remove the perfect computer")).to_have_count(0)
    button(page, "Remove the perfect computer").click()
    expect(guest.get_by_role("list", name="Computers")).to_have_count(0)
    make_room(page, "mines", "Together")
    button(page, "3").click()
    expect(button(page, "3")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("failures", [1, 2])
def test_a_guest_whose_game_fails_to_load_gets_it_and_keeps_the_seat(page, new_page, failures):
    link = make_room(page, "mines", "Together")
    button(page, "Start").click()
    guest = new_page(allow_errors=True)
    loads = []
    guest.on("request", lambda request: request.is_navigation_request() and loads.append(request))
    guest.route(
        "**/assets/mines-*.js",
        lambda route: route.abort() if len(loads) <= failures else route.continue_(),
    )
    guest.goto(link)
    guest.get_by_label("Your name").fill("Bo")
    button(guest, "Join").click()
    if failures > 1:
        expect(guest.get_by_text("The game could not be loaded")).to_be_visible()
        button(guest, "Reload").click()
    cell(guest, 0, 0).click(button="right")
    expect_spoken(page, "Bo, row 1, column 1: flag placed")
    assert len(loads) == failures + 1


def test_without_the_engine_a_deck_is_played_alone_in_a_room(new_page):
    page = new_page(allow_errors=True)
    visit(page, "decks")
    page.get_by_label("Paste a list").fill("un\ndeux\ntrois")
    button(page, "Play").click()
    expect(card(page, 5)).to_be_visible()
    page.add_init_script("delete window.WebAssembly")
    page.reload()
    button(page, "Play with friends").click()
    button(page, "Alone").click()
    expect(button(page, "Room")).to_be_visible()
    assert turn_up(page, 5) in ("un", "deux", "trois")


def test_the_static_site_explains_that_rooms_need_a_server(page, tmp_path):
    export_site(tmp_path)
    with static_server(tmp_path) as address:
        page.goto(f"{address}reflow/")
        button(page, "Play with friends").click()
        expect(page.get_by_role("dialog")).to_contain_text("Rooms need a server")
        page.close()


def test_rooms_and_solo_play_work_on_the_network_over_plain_http(new_page, tmp_path):
    database = f"sqlite:///{tmp_path}/rooms.db"
    with server_process("--host", "0.0.0.0", "--database", database) as (server, address):
        host = new_page(base_url=address)
        host.goto("")
        if not host.locator("meta[name=rooms]").get_attribute("content"):
            pytest.skip("this machine has no network address")
        for_others = server.stdout.readline().split()[-1]
        guest = play_together(host, new_page)
        assert guest.url.startswith(for_others)
        assert not guest.evaluate("isSecureContext")
        visit(guest, f"{for_others}memory")
        assert turn_up(guest, 0)
        for page in (host, guest):
            page.close()


@pytest.mark.skipif(not find_program("nginx"), reason="nginx could not be installed")
@pytest.mark.release
def test_the_manuals_nginx_block_serves_rooms_with_tls_under_a_sub_path(new_page, tmp_path):
    public = f"https://127.0.0.1:{(port := free_port())}/games/"
    make_key = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key -out cert"
    subprocess.run(make_key.split(), cwd=tmp_path, check=True, capture_output=True)
    with tilenook_server("--public-url", public) as address:
        block = re.search(r"```nginx\n(.*?)```", HOSTING.read_text("utf-8"), re.DOTALL)[1]
        tls = f"listen 127.0.0.1:{port} ssl; ssl_certificate cert; ssl_certificate_key key;"
        with nginx(tmp_path, tls + block.replace("http://127.0.0.1:8000", address[:-1])):
            host = new_page(base_url=public, ignore_https_errors=True)
            guest = play_together(host, new_page, ignore_https_errors=True)
            assert guest.url.startswith(f"{public}room/")
            for page in (host, guest):
                page.close()
