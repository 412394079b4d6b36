"""A result leaves a browser that can't share: by the clipboard, and as a download."""

import io

from PIL import Image


def test_sharing_falls_back_to_copy_and_download(phone):
    phone.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    phone.start(names=("आशा",))
    phone.tap("first-seven-ns", "menu", "end", "share", "share-text")
    phone.sees("notice", "Copied")
    assert phone.page.evaluate("navigator.clipboard.readText()").startswith("🏆 You & आशा won")
    phone.tap("as-picture")
    picture = Image.open(io.BytesIO(phone.download("share-picture"))).convert("RGB")
    assert picture.width > 900
    assert picture.getpixel((120, 120)) == (0xB8, 0x4A, 0x00)
