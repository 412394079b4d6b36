"""Which relay a site may call. Nothing here calls one."""

import re

import pytest

from scorekeeper import cli
from scorekeeper.hosting.bundle import build
from scorekeeper.hosting.bundle.link_page import link_page
from scorekeeper.hosting.server import serve
from scorekeeper.hosting.site import Site

OWN = "https://ntfy.example.org/"


def hosts_allowed(page):
    return re.findall(r"\S*(?://|\*)\S*", re.search(r'Content-Security-Policy" content="(.*?)"', page)[1])


@pytest.mark.parametrize(
    ("flags", "relay"), [([], "https://ntfy.sh/"), (["--relay", OWN[:-1]], OWN), (["--relay", "None"], "")]
)
def test_the_public_relay_is_the_default_and_another_or_none_can_be_named(flags, relay, monkeypatch):
    given = []
    monkeypatch.setattr(build, "build_site", lambda folder, url, relay: given.append(relay))
    monkeypatch.setattr(serve, "serve", lambda *args: given.append(args[-1]))
    assert cli.main(["build-web", "site", *flags]) == cli.main(["--url", "https://example.org", *flags]) == 0
    assert cli.main([]) == 0
    assert given == [relay, Site("https://example.org/", relay), Site()]


def test_a_relay_with_no_site_is_refused(capsys):
    assert cli.main(["--relay", OWN]) == 1
    assert "--relay needs --url" in capsys.readouterr().err


@pytest.mark.parametrize(
    "typed", ["ntfy.example.org", "https://*.example.org", "https://a.example b.example"]
)
def test_what_is_not_one_address_is_refused(typed, capsys, tmp_path):
    with pytest.raises(SystemExit):
        cli.main(["build-web", str(tmp_path), "--relay", typed])
    assert "address, such as" in capsys.readouterr().err


def test_the_policy_allows_the_relay_and_no_other_host(site):
    assert hosts_allowed(link_page(Site("https://example.org/", OWN))) == [OWN]
    assert [hosts_allowed((site / page).read_text()) for page in ("index.html", "link.html")] == [[], []]
