from playwright.async_api import expect

from tests.staging import asked, stage


async def test_a_tip_is_shown_once_when_it_first_matters(visitor, server):
    ann = await visitor("Ann")
    status = ann.page.locator(".status-line")
    await ann.sit(stage(server.db, until=asked("shop")))
    await expect(status).to_contain_text("fill your basket")
    await ann.button("OK, dismiss tip").click()
    await expect(status).to_contain_text("to spend")
    await ann.page.reload()
    await expect(status).to_contain_text("to spend")


async def test_the_question_mark_opens_the_rules_and_pauses_the_keys(visitor, server):
    ann = await visitor("Ann")
    await ann.sit(stage(server.db, until=asked("brew")))
    await ann.turn()
    await ann.page.keyboard.press("?")
    await expect(ann.page.get_by_role("dialog")).to_contain_text("more than 7, you bust")
    await ann.page.keyboard.press("d")
    await ann.page.keyboard.press("Escape")
    await ann.page.keyboard.press("d")
    await ann.turn()
    assert ann.acts == ["draw"]


async def test_sound_is_off_until_asked_for_and_settings_are_remembered(visitor, server):
    ann = await visitor("Ann")
    await ann.page.add_init_script(
        "window.tones = 0; OscillatorNode.prototype.start = OscillatorNode.prototype.stop = "
        "() => { tones += 1; }"
    )
    await ann.sit(stage(server.db, until=asked("brew")))
    await ann.press("draw")
    await ann.turn()
    assert await ann.page.evaluate("tones") == 0

    await ann.button("Menu").click()
    await ann.button("Settings").click()
    await ann.page.get_by_label("Sound").check()
    await ann.page.get_by_label("Dark theme").check()
    await ann.page.reload()
    await ann.press("draw")
    await ann.turn()
    assert await ann.page.evaluate("tones") > 0
    await expect(ann.page.locator("html")).to_have_attribute("data-theme", "dark")
