"""What is posted over the Snake Oil table for a moment."""

from tests.staging import asked, stage

REVEAL_AND_ROLL = """async (state) => {
  const main = document.querySelector("script[type=module]").src;
  const { describeGames } = await import(new URL("net/api.js", main));
  const description = (await describeGames(["snake-oil"]))["snake-oil"];
  const { billposter } = await import(new URL("snake-oil/fortune.js", main));
  const { crier } = await import(new URL("snake-oil/crier.js", main));
  const [face] = Object.keys(description.die);
  const events = [{ type: "card_revealed" }, { type: "die_rolled", seat: 0, face }];
  const placards = { ".fortune-posted": billposter(), ".crier": crier() };
  const view = { ...state.view, card: "free-roll" };
  return Object.entries(placards).map(([selector, placard]) => {
    document.querySelector(selector).replaceWith(placard.el);
    placard.update({ ...state, view, description, events });
    return placard.el.getBoundingClientRect().toJSON();
  });
}"""


async def test_dice_rolled_as_a_card_turns_up_cover_neither_it_nor_the_buttons(server, visitor):
    ann = await visitor("Ann")
    await ann.sit(stage(server.db, options={"fortune_cards": True}, until=asked("brew")))
    await ann.turn()
    card, dice = await ann.page.evaluate(REVEAL_AND_ROLL, ann.state)
    bar = await ann.page.locator(".action-bar").bounding_box()
    assert 0 < card["bottom"] <= dice["top"] < dice["bottom"] <= bar["y"]
