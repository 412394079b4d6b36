"""A Flet page with no client behind it."""

import asyncio
from functools import partial

import flet as ft
import msgpack
from flet.controls.base_control import BaseControl
from flet.controls.context import _context_page
from flet.messaging.connection import Connection
from flet.messaging.protocol import Message, MessageAction, configure_encode_object_for_msgpack
from flet.messaging.session import Session
from flet.pubsub.pubsub_hub import PubSubHub

from scorekeeper.ui.kit.taps import DOUBLE_TAP_SECONDS


def note_button(buttons, control):
    """Notes the id of the control inside each Semantics, by its identifier."""
    if "identifier" in control and isinstance(control.get("content"), dict):
        buttons[control["identifier"]] = control["content"]["_i"]
    return control


class _Silent(Connection):
    def send_message(self, message):
        packed = msgpack.packb(message.body, default=configure_encode_object_for_msgpack(BaseControl))
        msgpack.unpackb(packed, strict_map_key=False, object_hook=partial(note_button, self.buttons))
        if message.action is MessageAction.INVOKE_METHOD:
            call = message.body
            self.loop.call_soon(
                self.session.handle_invoke_method_results, call.control_id, call.call_id, None, None
            )


def run_page(main, *taps):
    """Runs `main`, then taps the buttons with these identifiers."""

    async def run():
        connection = _Silent()
        connection.buttons = {}
        connection.loop, connection.pubsubhub = asyncio.get_running_loop(), PubSubHub()
        session = connection.session = Session(connection)
        _context_page.set(session.page)
        connection.send_message(Message(MessageAction.REGISTER_CLIENT, session.get_page_patch()))
        ft.context.reset_auto_update()
        await main(session.page)
        for id in taps:
            await asyncio.sleep(DOUBLE_TAP_SECONDS + 0.4)
            await session.dispatch_event(connection.buttons[id], "click", None)

    asyncio.run(run())
