"""A Flet page with no client behind it."""

import asyncio

import flet as ft
import msgpack
from flet.controls.base_control import BaseControl
from flet.controls.context import _context_page
from flet.messaging.connection import Connection
from flet.messaging.protocol import MessageAction, configure_encode_object_for_msgpack
from flet.messaging.session import Session
from flet.pubsub.pubsub_hub import PubSubHub

from scorekeeper.ui.taps import DOUBLE_TAP_SECONDS


class _Silent(Connection):
    def send_message(self, message):
        msgpack.packb(message.body, default=configure_encode_object_for_msgpack(BaseControl))
        if message.action is MessageAction.INVOKE_METHOD:
            call = message.body
            self.loop.call_soon(
                self.session.handle_invoke_method_results, call.control_id, call.call_id, None, None
            )


def run_page(main, *taps):
    """Runs `main`, then taps the buttons with these identifiers."""

    async def run():
        connection = _Silent()
        connection.loop, connection.pubsubhub = asyncio.get_running_loop(), PubSubHub()
        session = connection.session = Session(connection)
        _context_page.set(session.page)
        session.get_page_patch()
        ft.context.reset_auto_update()
        await main(session.page)
        for id in taps:
            await asyncio.sleep(DOUBLE_TAP_SECONDS + 0.4)
            (found,) = (
                c for c in session.index.values() if isinstance(c, ft.Semantics) and c.identifier == id
            )
            await session.dispatch_event(found.content._i, "click", None)

    asyncio.run(run())
