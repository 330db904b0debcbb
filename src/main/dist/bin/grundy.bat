@echo off
rem Runs grundy from the lib folder beside this one's.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
"%java%" -XX:+UseSerialGC -XX:MaxRAMPercentage=50 -Dgrundy.ascii=true %GRUNDY_JAVA_OPTS% -jar "%~dp0..\lib\grundy.jar" %*
exit /b %errorlevel%
