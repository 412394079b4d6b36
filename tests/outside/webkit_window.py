#!/usr/bin/python3
"""A WebKit window for WebDriver that stores in the folder given. WebKit's own MiniBrowser is a private window."""

import sys

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gtk, WebKit2  # noqa: E402

data = WebKit2.WebsiteDataManager(base_data_directory=sys.argv[1], base_cache_directory=sys.argv[1])
context = WebKit2.WebContext(website_data_manager=data)
context.set_preferred_languages(["en-GB"])
context.set_automation_allowed(True)
view = WebKit2.WebView(web_context=context, is_controlled_by_automation=True)
view.get_settings().set_enable_write_console_messages_to_stdout(True)
view.load_uri("about:blank")
window = Gtk.Window(default_width=390, default_height=844)
window.add(view)
window.show_all()


def started(_, session):
    about = WebKit2.ApplicationInfo()
    about.set_name("Window")
    session.set_application_info(about)
    session.connect("create-web-view", lambda _: view)


context.connect("automation-started", started)
Gtk.main()
