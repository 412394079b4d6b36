"""An event loop whose clock jumps to the next timer, so that nothing is ever slept out."""

import asyncio
import selectors

_LONGEST_STEP = 0.15
"""Timers this close together are taken for one piece of work, such as a paced import."""


class _Skipper(selectors.DefaultSelector):
    now = 0.0
    skips = 0

    def select(self, timeout=None):
        assert timeout is not None, "the app waits for something that will never come"
        if timeout:
            self.now += timeout
            self.skips += 1
        return super().select(0)


class SkippingLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._skipper = _Skipper()
        super().__init__(self._skipper)

    def time(self):
        return self._skipper.now

    def wait(self, seconds):
        self.run_until_complete(asyncio.sleep(seconds))

    def settle(self):
        """Runs until a moment goes by in which nothing happens."""
        for _ in range(1000):
            before = self._skipper.skips
            self.wait(_LONGEST_STEP)
            if self._skipper.skips - before <= 1:
                return
        raise AssertionError("the app never comes to rest")

    def close(self):
        if tasks := asyncio.all_tasks(self):
            for task in tasks:
                task.cancel()
            self.run_until_complete(asyncio.wait(tasks))
        super().close()
