"""The page that every link opens: one small file, with no Flutter and no Python."""

from __future__ import annotations

from ..client import patched, shell, with_scripts
from ..site import Site
from .preview import preview_tags

_SCRIPTS = (
    "line.js", "page.js", "browser.js", "awake.js", "sealed.js", "envelope.js", "view.js", "follow.js", "link.js"
)  # fmt: skip


def link_page(site: Site) -> str:
    page = patched(shell("link.html"), "/* style */", shell("link.css"))
    # With an og:url, some chat apps would open that address, which has no match in it.
    tags = [tag for tag in preview_tags(site.address).splitlines() if '"og:url"' not in tag]
    return with_scripts(patched(page, "<!-- preview -->", "\n".join(tags)), _SCRIPTS, site)
