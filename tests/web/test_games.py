import asyncio

import pytest
from playwright.async_api import expect

from tests.web.driver import DESKTOP, answer_pig, answer_snake_oil


def final_scores(player):
    table = player.state["table"]
    names = [seat["name"] for seat in table["seats"]]
    return dict(zip(names, table["result"]["scores"], strict=True))


async def answer_timidly(player, kind):
    """Stop after one tile."""
    if kind == "brew" and await player.page.locator(".oil-board .pot .tile").count():
        await player.action("stop").click()
    else:
        await answer_snake_oil(player, kind)


@pytest.mark.long
@pytest.mark.timeout(500)
async def test_four_browsers_join_by_link_and_play_all_nine_rounds(visitor):
    # Four pages' worth of movement, drawn without a GPU, would take most of this test's time.
    ann = await visitor("Ann", DESKTOP, reduced_motion="reduce")
    bo, cy, di = guests = [
        await visitor(name, reduced_motion="reduce") for name in ("Bo", "Cy", "Di")
    ]
    for player in (ann, *guests):
        await player.hurry()
    link = await ann.host("Snake Oil")
    for guest in guests:
        await guest.join(link)
    await ann.button("Start").click()
    seen, every_kind = set(), {"brew", "peek", "bust", "shop", "rubies"}

    async def answer(player, kind):
        """Each move is drawn on four pages, so brews are long only until all has been tried."""
        seen.add(kind)
        if player in (cy, di) or (seen == every_kind and "flask" in ann.acts):
            await answer_timidly(player, kind)
        else:
            await answer_snake_oil(player, kind, reckless=player is ann)

    await asyncio.gather(*(player.play(answer) for player in (ann, bo, cy, di)))

    assert seen == every_kind
    assert "flask" in ann.acts
    assert ann.state["view"]["round"] == 9
    for player in (ann, *guests):
        assert await player.standings() == final_scores(ann)


async def test_pig_is_played_watched_and_followed_into_a_rematch(visitor):
    ann, bo, tv = await visitor("Ann"), await visitor("Bo"), await visitor("TV", DESKTOP)
    for player in (ann, bo, tv):
        await player.hurry()
    link = await ann.host("Pig")
    await bo.join(link)
    await ann.page.get_by_role("radio", name="Classic").click()
    await expect(ann.page.get_by_label("Target")).to_have_value("100")
    await ann.page.get_by_label("Target").fill("10")
    await ann.page.keyboard.press("Enter")
    await expect(bo.page.get_by_text("First to 10 wins")).to_be_visible()
    await ann.button("Start").click()
    await ann.sees("game")
    await tv.watch(link)
    await expect(tv.page.locator(".status-text")).to_have_text("Waiting for Ann.")

    await asyncio.gather(ann.play(answer_pig), bo.play(answer_pig))

    await tv.sees("result")
    assert await tv.standings() == await bo.standings() == final_scores(ann)
    assert max(final_scores(ann).values()) >= 10

    await ann.button("Rematch").click()
    for player, seat in ((ann, 0), (bo, 1), (tv, None)):
        await player.sees("lobby")
        assert player.page.url != link
        assert player.state["you"] == seat


async def test_a_prompt_of_an_unknown_kind_is_asked_from_its_details(visitor):
    ann = await visitor("Ann")

    def rename_the_kind(route):
        server = route.connect_to_server()
        server.on_message(lambda text: route.send(text.replace('"brew"', '"novelty"')))

    await ann.page.route_web_socket("**/socket", rename_the_kind)
    await ann.play_a_bot("Snake Oil")
    assert await ann.turn() == "novelty"
    await ann.option("draw").click()
    await ann.press("draw")
    await expect(ann.page.locator(".oil-board .tile")).to_have_count(1)
