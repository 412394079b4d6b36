"""Past matches, records, sharing, and a move from the served app to the offline one."""

import io
import re

from PIL import Image

NAMES = ("Asha", "Meera", "Imran", "Bilal")


def download(phone, id):
    with phone.page.expect_download() as started:
        phone.tap(id)
    return started.value


def pick(phone, path):
    with phone.page.expect_file_chooser() as chooser:
        phone.tap("import")
    chooser.value.set_files(path)


def check_matches_and_records(phone):
    """With Asha, Imran won two deals, suffered a goon court and lost. With Bilal Imran gave one, won a deal and won."""
    phone.tap("menu", "records")
    phone.sees("honour-suffered", "2 Asha Most")
    phone.sees("player-1", "Bilal")
    phone.sees("player-1", "won 2 of 2 matches · 2 courts")
    phone.sees("player-2", "Imran")
    phone.tap("player-2")
    phone.sees("matches-won", "1 of 2 (50%)")
    phone.sees("deals-won", "4 of 5 (80%)")
    phone.sees("goons-suffered", re.compile(r"^1\b"))
    phone.sees("longest-run", re.compile(r"^2\b"))
    phone.sees("rival-1", "Against Meera Matches: won 1, lost 1 · Deals: won 4, lost 1")
    phone.tap("their-matches")
    phone.sees("match-1", "Imran & Bilal")
    phone.sees("match-2", "Eid at Asha’s")
    phone.lacks("match-3")


def test_an_evening_is_remembered_and_moves_to_an_empty_offline_install(phone, host, profile, tmp_path):
    phone.start(names=NAMES)
    phone.tap("win-ns", "win-ns", "first-seven-ew", "menu", "end", "edit-note")
    phone.type("note-text", "Eid at Asha’s")
    phone.tap("save")
    phone.sees("chart")
    phone.tap("swap-partners", "partner-west", "first-seven-ns", "win-ns", "menu", "end")
    check_matches_and_records(phone)
    phone.tap("match-1", "menu", "backup")
    backup = download(phone, "export").path()
    phone.sees("outcome", "Exported 2 matches")

    offline = profile.open(host.url)
    offline.tap("menu", "backup")
    cut = tmp_path / "cut.json"
    cut.write_bytes(backup.read_bytes()[:-200])
    pick(offline, cut)
    offline.sees("outcome", "Nothing was imported from cut.json. the file is cut off")
    pick(offline, backup)
    offline.sees("outcome", "Found 2 matches. Added: 2 Already there: 0")
    pick(offline, backup)
    offline.sees("outcome", "Added: 0 Already there: 2")
    offline.tap("back")
    check_matches_and_records(offline)
    offline.tap("match-1", "menu", "backup")
    assert download(offline, "export").path().read_bytes() == backup.read_bytes()


def test_sharing_falls_back_to_copy_and_download_and_a_deleted_match_comes_back(server, open_phone):
    phone = open_phone(server.url)
    phone.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    phone.start(names=("आशा", "=1+1"))
    phone.tap("first-seven-ns", "menu", "end", "share", "share-text")
    phone.sees("notice", "Copied")
    assert phone.page.evaluate("navigator.clipboard.readText()").startswith("🏆 You & आशा won")
    assert "'=1+1,आशा" in download(phone, "export-csv").path().read_text("utf-8-sig")
    assert '"first_seven"' in download(phone, "export-match").path().read_text()
    phone.tap("as-picture")
    picture = Image.open(io.BytesIO(download(phone, "share-picture").path().read_bytes())).convert("RGB")
    assert picture.width > 900
    assert picture.getpixel((120, 120)) == (0xF6, 0xB9, 0x3F)

    phone.tap("close", "delete-match")
    phone.lacks("match-1")
    phone.tap("notice-action")
    phone.sees("match-1", "आशा")
    phone.tap("match-1", "menu", "new-match")
    phone.type("name-south", " =1")
    phone.sees("offer-0", "=1+1")
