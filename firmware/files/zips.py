"""Zip files, as other people's computers make them."""

import unicodedata
import zlib
from zipfile import BadZipFile, ZipInfo

# What zipfile raises over damaged bytes.
BAD_ZIP = (BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, ValueError, OSError)
_ZIP_IS_UTF_8 = 0x800
# Windows names the files in a zip in its country's code page, and does not say which.
_CODE_PAGES = [f"cp{n}" for n in (850, 852, 857, 866, 737, 775, 1250, 1251, 1252, 1258, 932, 936)]


def names_in_a_zip(member: ZipInfo) -> list[str]:
    """What the file may be called, likeliest first. There are several if Windows has zipped it."""
    names = [member.filename]
    if not member.flag_bits & _ZIP_IS_UTF_8:
        try:
            # A Mac writes UTF-8 without saying so.
            names = [(raw := member.filename.encode("cp437")).decode()]
        except UnicodeDecodeError:
            names += [raw.decode(page, errors="replace") for page in _CODE_PAGES]
        except UnicodeEncodeError:
            pass
    return [unicodedata.normalize("NFC", name) for name in dict.fromkeys(names)]
