import os
import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from teach_apriori.locale import LANGUAGES, use_language

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# Tests read English messages at 80 columns, whatever the machine's own settings are.
os.environ.update(LANGUAGE="en", COLUMNS="80")
os.environ.pop("FORCE_COLOR", None)


@pytest.fixture(params=LANGUAGES)
def language(request):
    """Run a test once in each language."""
    with use_language(request.param):
        yield request.param


@pytest.fixture(scope="session")
def need():
    """`need("xelatex")` gives a system program's path. Without it a test skips, but fails in CI."""

    def find(*names):
        for name in names:
            if path := shutil.which(name):
                return path
        return _give_up(f"{names[0]} is not installed")

    return find


@pytest.fixture(scope="session")
def chinese_font(need):
    """The file of a font that PDFs in Chinese use."""
    command = [need("fc-list"), "-f", "%{file}\n", "Noto Serif CJK SC:style=Regular"]
    files = subprocess.check_output(command, text=True).splitlines()
    return Path(files[0]) if files else _give_up("the Noto CJK fonts are not installed")


def _give_up(reason):
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
