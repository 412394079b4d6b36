from unittest.mock import patch

from scorekeeper.ui.plan import table
from scorekeeper.ui.root import show
from scorekeeper.ui.snapshot import Snapshots
from tests.flet_client import Device
from tests.pages import Page


def test_a_deal_is_planned_once_for_its_saved_picture_and_the_screen(computer):
    async def main(page):
        await show(page, computer.library, lambda app: Snapshots(app.ui, app.library, app.viewer))

    page = Page(computer._stage, main, "/", Device())
    computer.pages.append(page)
    page.start()
    with patch.object(table, "score_cards", wraps=table.score_cards) as planned:
        page.tap("first-seven-ns")
    page.sees_score(1, 0)
    assert planned.call_count == 1
    (saved,) = computer.folder.glob("match-*.json")
    assert "Deal 2" in saved.read_text(encoding="utf-8")
