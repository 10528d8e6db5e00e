"""How long a deck takes, what is wrong with it, and mending it."""

from fastapi import APIRouter

router = APIRouter()
