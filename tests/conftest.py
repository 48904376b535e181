import pytest
from hypothesis import HealthCheck, settings

from ginrummy_app.web.factory import create_app
from tests.servers import serve

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=200, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def server():
    with serve() as running:
        yield running


@pytest.fixture(scope="session")
def client():
    return create_app(cors_origins=["*"], request_log=False).test_client()
