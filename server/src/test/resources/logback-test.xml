<configuration>
  <appender name="errors" class="ch.qos.logback.core.ConsoleAppender">
    <encoder>
      <pattern>%level %logger{0}: %msg%n</pattern>
    </encoder>
  </appender>
  <logger name="com.networknt" level="ERROR"/>
  <logger name="com.zaxxer.hikari" level="OFF"/>
  <root level="WARN">
    <appender-ref ref="errors"/>
  </root>
</configuration>
