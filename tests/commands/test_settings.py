import re
from pathlib import Path

import msgspec
import pytest

from firmware.settings import Settings, load_settings


@pytest.mark.parametrize(
    ("toml", "named"),
    [
        ("[wiring]\nmoo_buton = 3", ["[wiring]", "moo_buton", "did you mean 'moo_button'"]),
        ("[weather]", ["no section", "weather"]),
        ("[wiring]\nmoo_button = 'seventeen'", ["wiring.moo_button", "whole number from 0 to 27"]),
        ("[wiring]\nmoo_button = 12", ["moo_button", "rgb (red)", "GPIO 12"]),
        ("[wiring]\nmoo_button = 18", ["moo_button", "amplifier"]),
        ("[wiring]\ndraw_button = 10", ["draw_button", "SPI"]),
        ("[wiring]\nrgb_common = 'both'", ["wiring.rgb_common", "both"]),
        ("[reader]\ngain = 40", ["reader.gain"]),
        ("[table]\nchoose = nan", ["table.choose"]),
        ("[button]\nhold = 3", ["button", "hold_limit"]),
        ("[wiring]\n\nmoo_button 17", ["line 3"]),
    ],
)
def test_bad_settings_are_refused_by_name(refused, tmp_path, toml, named):
    path = tmp_path / "barn.toml"
    path.write_text(toml)
    message = refused("run", "--config", path, "--data-dir", tmp_path / "data")
    assert all(word in message for word in ["barn.toml", *named]), message
    assert not re.search("[`$]", message)
    assert not (tmp_path / "data").exists()


def test_a_file_from_notepad_changes_only_what_it_names(tmp_path):
    path = tmp_path / "barn.toml"
    path.write_bytes(b"\xef\xbb\xbf[table]\r\nchoose = 5\r\n[wiring]\r\ndraw_button = 'none'\r\n")
    settings = load_settings(path)
    assert (settings.table.choose, settings.table.late_call) == (5, 2)
    assert "draw_button" not in dict(settings.wiring.parts())


def test_the_example_file_lists_every_key_at_its_default():
    example = (Path(__file__).parents[2] / "docs" / "uno-moo.toml").read_text()
    uncommented = re.sub(r"^#(\w+ = )", r"\1", example, flags=re.MULTILINE)
    defaults = msgspec.json.decode(msgspec.json.encode(Settings()))
    assert msgspec.toml.decode(uncommented) == defaults
