"""Records as editors save them."""

import codecs
import random

import pytest

from record_samples import A2, A2_TAGS, CRISIS
from tetrapad import records
from tetrapad.errors import RecordError
from tetrapad_tools import record_files

# In Big5, the second byte of each character of this name is a backslash.
CHINESE = "棋譜\n" + A2_TAGS + "[Red “許功蓋”]\n1、O六6、p1，L右五５；Z五8 S七10\n"
CLEAN = A2.replace("\n\n", '\n[Red "許功蓋"]\n\n')


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "utf-16-le"),
        (b"", "utf-16-be"),
        (codecs.BOM_UTF32_LE, "utf-32-le"),
        (b"", "big5"),
        (b"", "cp950"),
    ],
)
def test_every_encoding_reads_the_same(mark, encoding, ending):
    assert records.write(record_files.read(mark + CHINESE.replace("\n", ending).encode(encoding))) == CLEAN


@pytest.mark.parametrize(
    ("name", "encoding"),
    [(name, "cp1252") for name in ("Renée", "Zoë’s", "Ángel", "Álvaro", "Åsa", "Änne", "Ægir", "ÁNGEL", "JOÃO")]
    + [(name, "big5") for name in ("丁一", "謝", "陳怡君", "林志豪", "老師", "羅大佑", "蘇小妹", "Amy鍾", "聰明amy")]
    + [(name, "utf-8") for name in ("ù", "²", "ÅÄÖ", "羅")],
)
def test_a_name_that_is_valid_in_two_encodings_is_kept(name, encoding):
    assert record_files.read(f'[Red "{name}"]\n{CRISIS}'.encode(encoding)).tags["Red"] == name


@pytest.mark.parametrize("between", "，、；　")
def test_one_big5_separator_is_enough(between):
    assert len(record_files.read(f"a1I0{between}c1I0".encode("big5")).moves) == 2


def test_a_fault_in_a_big5_file_is_quoted_in_chinese():
    with pytest.raises(RecordError, match='line 6: "S七": not a move'):
        record_files.read(CHINESE.replace("S七10", "S七").encode("big5"))


@pytest.mark.parametrize(
    "data",
    [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), CRISIS.encode() + bytes(4), CRISIS.encode("utf-16")[:-1]],
)
def test_other_files_are_refused(data):
    with pytest.raises(RecordError, match="this is not text in UTF-8, UTF-16 or Big5"):
        record_files.read(data)


def test_damaged_bytes_give_a_game_or_a_record_error():
    chance = random.Random(1)
    refused = 0
    for _ in range(1500):
        data = bytearray(CHINESE.encode(chance.choice(["utf-8", "utf-16", "utf-16-be", "big5"])))
        at = chance.randrange(len(data))
        data[at : at + chance.randrange(3)] = chance.randbytes(chance.randrange(3))
        try:
            records.write(record_files.read(bytes(data))).encode()
        except RecordError:
            refused += 1
    assert 700 < refused < 1400
