<configuration>
  <!-- Standard output belongs to the commands. -->
  <appender name="errors" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%d{HH:mm:ss} %level %logger{0}: %msg%n</pattern>
    </encoder>
  </appender>
  <!-- It logs a failure to start, which the command reports in its own words. -->
  <logger name="io.javalin.Javalin" level="OFF"/>
  <!-- They repeat, at length and for every connection, what the server says once when its database is away. -->
  <logger name="com.zaxxer.hikari" level="OFF"/>
  <logger name="org.flywaydb" level="OFF"/>
  <root level="WARN">
    <appender-ref ref="errors"/>
  </root>
</configuration>
