from playwright.async_api import expect

from tests.staging import stage


async def test_a_review_of_wipeout_opens_by_saying_why_there_is_little_to_grade(visitor, server):
    ann = await visitor("Ann")
    await ann.hurry()
    await ann.sit(stage(server.db, "pig", options={"target": 10}))
    await ann.page.get_by_role("link", name="Review").click()
    note = ann.page.locator(".diagnosis").get_by_text("play the classic rules")
    await expect(note).to_be_in_viewport(ratio=1)
