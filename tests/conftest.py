import gc

from hypothesis import settings

from tests import forking
from tools import serving

serving.spawn = forking.spawn

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# By default, Python spends a quarter of its time here in looking for garbage among its modules.
gc.set_threshold(50_000)


def pytest_collection_finish():
    gc.freeze()
