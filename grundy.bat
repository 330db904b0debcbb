@echo off
rem Runs grundy from a checkout on Windows, and builds it first if the sources have changed.
setlocal
set "checkout=%~dp0"
rem With a dot, since Java would take a backslash before a closing quote for an escape.
set "grundy_checkout=%~dp0."
set "grundy_lib=%~dp0target\windows"

rem Each build keeps a copy of its sources. xcopy lists those that are newer than the copy, and then a total.
set "stale="
if not exist "%grundy_lib%\grundy.jar" set "stale=yes"
for /f "skip=1" %%f in ('xcopy /D /L /Y "%checkout%pom.xml" "%grundy_lib%\sources\" ^<nul') do set "stale=yes"
for /f "skip=1" %%f in ('xcopy /D /L /Y /S "%checkout%grammar" "%grundy_lib%\sources\grammar\" ^<nul') do set "stale=yes"
for /f "skip=1" %%f in ('xcopy /D /L /Y /S "%checkout%src\main" "%grundy_lib%\sources\main\" ^<nul') do set "stale=yes"
if not defined stale goto run

echo grundy: building, as this is the first run or the sources have changed ... 1>&2
if exist "%grundy_lib%" rmdir /S /Q "%grundy_lib%"
xcopy /Y "%checkout%pom.xml" "%grundy_lib%\sources\" <nul >nul
xcopy /Y /S "%checkout%grammar" "%grundy_lib%\sources\grammar\" <nul >nul
xcopy /Y /S "%checkout%src\main" "%grundy_lib%\sources\main\" <nul >nul
call mvn -q -B -f "%checkout%pom.xml" -Dquick -Dmaven.test.skip "-Dbuild.folder=%grundy_lib%\work" package <nul 1>&2
if errorlevel 1 (
  echo error: the build failed; it needs Maven and a JDK, 17 or later 1>&2
  exit /b 2
)
move /Y "%grundy_lib%\work\grundy.jar" "%grundy_lib%\grundy.jar" >nul
rmdir /S /Q "%grundy_lib%\work"

:run
rem Not by call, which would read the arguments' percent signs and carets a second time.
"%checkout%src\main\dist\bin\grundy.bat" %*
