import asyncio
import json

from scorekeeper.ui.kit.shell import Shell


def test_what_the_page_said_early_reaches_a_later_handler_once():
    shell, got = Shell(print), []
    shell.receive('["taps", [1], 0]')
    shell.on("taps", got.append)
    shell.receive('["taps", [2], 0]')
    assert (got, shell.heard) == ([[1], [2]], {})


def test_a_question_gets_its_own_answer_and_with_no_page_none(run):
    def page(message):
        kind, value, number = json.loads(message)
        asyncio.get_running_loop().call_later(
            value / 100, shell.receive, json.dumps([kind, value * 2, number])
        )

    async def both():
        return await asyncio.gather(shell.ask("double", 2), shell.ask("double", 1), Shell().ask("double", 1))

    shell = Shell(page)
    assert run(both()) == [4, 2, None]
