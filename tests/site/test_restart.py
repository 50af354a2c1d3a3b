from tests.servers import Visitor


def test_a_game_goes_on_after_a_restart(site):
    server = site.serve()
    visitor = Visitor(server.url)
    page = visitor.press(visitor.get("/"), "Quick game")
    for _ in range(5):
        page = visitor.press(page)
    site.stop(server)

    visitor = Visitor(site.serve(server.port).url)
    assert page.url.removeprefix(server.url) in visitor.get("/").text
    resumed = visitor.get(page.url)
    assert resumed.version == 5
    assert resumed.text.partition("The reel so far")[2] == page.text.partition("The reel so far")[2]
    assert "Final" in visitor.play_to_the_reel(resumed).text
