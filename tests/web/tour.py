"""A walk through every screen, for checks that must hold on all of them and for screenshots."""

from tests.staging import LONG_NAMES, asked, stage

CONNECT_EVERYONE = """([code, tokens]) => Promise.all(tokens.map((token) => new Promise((done) => {
    const socket = new WebSocket(`ws://${location.host}/api/tables/${code}/socket`);
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", token }));
    socket.onmessage = () => done();
})))"""


def crowded(view, prompt):
    return asked("brew", 8)(view, prompt) and min(len(seat.pot) for seat in view.seats) >= 9


def mid_race(view, prompt):
    return prompt and view.turn > 12 and len(view.rolls) > 2


async def tour(player, db):
    """Bring up each screen in turn, and yield its name."""
    page = player.page

    async def sit(game="snake-oil", seat=0, **when):
        staged = stage(db, game, LONG_NAMES, **when)
        await player.sit(staged, seat)
        await page.evaluate(CONNECT_EVERYONE, [staged.code, staged.tokens])

    await page.goto(player.url)
    await player.sees("home")
    yield "home"
    for index, game in enumerate(("snake-oil", "pig")):
        await page.get_by_role("button", name="How to play").nth(index).click()
        yield f"how-to-{game}"
        await page.keyboard.press("Escape")
    await player.button("Settings").click()
    yield "settings"
    await player.host("Snake Oil")
    await player.button("Add bot").click()
    await page.locator(".seat-list .name").nth(1).wait_for()
    yield "lobby"
    await page.get_by_text("Choose each book").click()
    await page.get_by_label("Test tubes").scroll_into_view_if_needed()
    yield "lobby-books"
    await page.evaluate("localStorage.clear()")
    await page.reload()
    await player.button("Watch").wait_for()
    yield "invite"
    await player.button("Watch").click()
    await player.sees("lobby")
    yield "lobby-watched"

    moments = {"first-draw": asked("brew"), "crowded": crowded, "final": asked("brew", 9)}
    moments |= {kind: asked(kind, 7) for kind in ("peek", "bust", "shop", "rubies")}
    for name, until in moments.items():
        await sit(until=until)
        await player.turn()
        yield name
    await player.button("Menu").click()
    yield "menu"
    await player.button("Last round").click()
    yield "summary"
    await sit(seat=None, until=crowded)
    await player.sees("game")
    yield "watched"
    await sit("pig", until=mid_race, options={"rules": "classic"})
    await player.turn()
    yield "pig"
    for game in ("snake-oil", "pig"):
        await sit(game)
        await page.wait_for_load_state("networkidle")
        yield f"podium-{game}"
    await page.get_by_role("link", name="Review").click()
    await player.sees("review")
    await page.keyboard.press("ArrowRight")
    await player.button("Try again").wait_for()
    yield "review"
