from hypothesis import settings
from playwright.sync_api import expect

expect.set_options(timeout=20_000)  # Another test may be rendering a book on the same cores.

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")
