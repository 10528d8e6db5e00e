"""The deck editor."""

from fastapi import APIRouter

router = APIRouter()
