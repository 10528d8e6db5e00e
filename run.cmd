@echo off
rem Sets up on first use, then runs trumps with any arguments. A double click opens the game.
setlocal
set PYTHONDONTWRITEBYTECODE=
set "PATH=%PATH%;%USERPROFILE%\.local\bin"
set "check=import sys; sys.exit(sys.version_info < (3, 8))"
set launcher=
if defined PYTHON set launcher="%PYTHON%"
if not defined launcher py -3 -c "%check%" >nul 2>&1 && set "launcher=py -3"
if not defined launcher python -c "%check%" >nul 2>&1 && set "launcher=python"
if not defined launcher uv --version >nul 2>&1 && set "launcher=uv run --no-project --isolated --python 3.13"
if not defined launcher (
    echo trumps needs uv, or Python 3.11 or later. README.md has a line that installs uv. 1>&2
    set status=1
    goto failed
)
%launcher% "%~dp0scripts\environment.py" run.txt
if %errorlevel% equ 0 "%~dp0.venv\Scripts\python.exe" -P -m trumps %*
set status=%errorlevel%
if %status% equ 0 exit /b 0

:failed
rem After a double click, the window would close before anyone could read it.
if "%~1"=="" pause
exit /b %status%
