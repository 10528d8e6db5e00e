"""Printing a deck."""

from fastapi import APIRouter

router = APIRouter()
