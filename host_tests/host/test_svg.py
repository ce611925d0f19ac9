"""SVG as a picture: drawn as written, and with nothing outside the file opened."""

import base64
import io
import math
import socket

import pytest
from PIL import Image

from pocket_soup.errors import RowError
from pocket_soup.pantry.cards.colour import unpack_card
from pocket_soup.pantry.cards.making import make_cards
from pocket_soup.pantry.model import PictureFile

NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
BALL = '<circle cx="50" cy="50" r="30" fill="blue"/>'
WHOLE = 'width="100" height="100"'


def svg(body, size='viewBox="0 0 100 100"'):
    return f"<svg {NAMESPACES} {size}>{body}</svg>"


def card_of(text, encoding="utf-8"):
    [card] = make_cards([PictureFile("Ball.svg", text.encode(encoding))]).values()
    return card


def middle(card):
    return unpack_card(card.colour)[0].convert("RGB").getpixel((20, 20))


def red_png():
    file = io.BytesIO()
    Image.new("RGB", (8, 8), "red").save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (svg(BALL), "utf-8-sig"),
        ('<?xml version="1.0" encoding="UTF-16"?>' + svg(BALL), "utf-16"),
        (svg(BALL, 'width="254mm" height="254mm" viewBox="0 0 100 100"'), "utf-8"),
        (svg(BALL, 'width="900000" height="900000" viewBox="0 0 100 100"'), "utf-8"),
        (svg(f'<defs><g id="b">{BALL}</g></defs><use xlink:href="#b"/>'), "utf-8"),
        (svg('<style>.a{fill:blue}</style><circle class="a" cx="50" cy="50" r="30"/>'), "utf-8"),
        (f'<svg viewBox="0 0 100 100">{BALL}</svg>', "utf-8"),
    ],
    ids=["marked", "UTF-16", "millimetres", "huge", "reused", "styled", "no namespace"],
)
def test_every_way_of_writing_a_ball_gives_a_ball(text, encoding):
    card = card_of(text, encoding)
    assert (card.warning, middle(card)) == ("", (0, 0, 255))
    assert int.from_bytes(card.small[2:]).bit_count() == pytest.approx(math.pi * 16**2, rel=0.02)


def test_an_embedded_picture_is_drawn():
    data = base64.b64encode(red_png()).decode()
    assert middle(
        card_of(svg(f'<image width="60" height="60" href="data:image/png;base64,{data}"/>'))
    ) == (
        255,
        0,
        0,
    )


@pytest.mark.parametrize("key", ["href", "xlink:href"])
def test_a_file_that_it_refers_to_is_not_drawn(tmp_path, monkeypatch, key):
    monkeypatch.chdir(tmp_path)
    (red := tmp_path / "red.png").write_bytes(red_png())
    inner = base64.b64encode(svg(f'<image {WHOLE} href="{red}"/>').encode()).decode()
    for target in (red, red.name, red.as_uri(), f"data:image/svg+xml;base64,{inner}"):
        card = card_of(svg(f'{BALL}<image {WHOLE} {key}="{target}"/>'))
        assert card == card_of(svg(BALL))
        assert "refers to another file, which is not opened" in card.warning


def test_an_address_that_it_refers_to_is_not_fetched():
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}/a"
        body = f'<style>@import url({url});</style>{BALL}<image {WHOLE} href="{url}"/>'
        assert card_of(f'<!DOCTYPE svg SYSTEM "{url}">{svg(body)}') == card_of(svg(BALL))
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (svg(BALL)[:-9], "is not a whole"),
        ("<html></html>", "is not a whole"),
        (
            '<!DOCTYPE svg [<!ENTITY x SYSTEM "notes.txt">]>' + svg("<text>&x;</text>"),
            "is not a whole",
        ),
        (svg(""), "is blank"),
        (svg(f'<image {WHOLE} href="red.png"/>'), "refers to another file"),
        (svg("<g>" * 5000 + "</g>" * 5000), "has groups over 100 deep"),
        (svg(" " * 11_000_000), "is over 10 MB"),
    ],
    ids=range(7),
)
def test_a_bad_one_is_refused_with_its_cause(text, cause):
    refusal = card_of(text)
    assert isinstance(refusal, RowError)
    assert str(refusal).startswith(f"Ball.svg {cause}")
