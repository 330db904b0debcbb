@echo off
rem Runs grundy from the lib folder beside this one's. The checkout's launcher sets grundy_lib and runs this file.
setlocal
if not defined grundy_lib set "grundy_lib=%~dp0..\lib"
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"

rem Java refuses to start with two collectors, so ours yields to the user's.
set "collector=-XX:+UseSerialGC"
set | findstr /R /C:"JAVA_[A-Z_]*=.*-XX:+Use[A-Za-z1]*GC" >nul && set "collector="

rem The JIT would spend seconds on copying the methods of this recursive search into each other.
set "apart=-XX:CompileCommand=quiet -XX:CompileCommand=dontinline,dev.grundy.method.board.PieceSearch::*"

rem Output is UTF-8. Without its own input, chcp would swallow a piped script.
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "page=%%p"
chcp 65001 <nul >nul
"%java%" -Xlog:disable %collector% %apart% -XX:MaxRAMPercentage=50 -Dgrundy.ascii=true "-Dgrundy.checkout=%grundy_checkout%" %GRUNDY_JAVA_OPTS% -jar "%grundy_lib%\grundy.jar" %*
set "status=%errorlevel%"
chcp %page% <nul >nul
exit /b %status%
