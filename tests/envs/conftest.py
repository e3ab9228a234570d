import sys

import pytest

if sys.version_info >= (3, 15):
    pytest.skip("PettingZoo and OpenSpiel do not install on this Python", allow_module_level=True)
