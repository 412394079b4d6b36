"""The yardstick: a Flet app with a number and one button. Run as a script, Flet's own server serves it."""

import flet as ft


@ft.component
def Counter():
    count, set_count = ft.use_state(0)
    button = ft.Button("one-button", on_click=lambda: set_count(count + 1), width=366, height=88)
    return ft.Column([ft.Container(ft.Text(str(count), size=64), height=660), button])


def main(page):
    page.render(Counter)


if __name__ == "__main__":
    import socket

    import flet_web.fastapi
    import uvicorn

    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    app = flet_web.fastapi.FastAPI(openapi_url=None)
    app.mount("/", flet_web.fastapi.app(main, no_cdn=True, web_renderer=ft.WebRenderer.CANVAS_KIT))
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/ Ctrl+C stops it.", flush=True)
    uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
