<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.mancala</groupId>
    <artifactId>mancala</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>web</artifactId>
  <description>The page, bundled into a jar of static files.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <!-- Only so that it is built first: the bundle takes the module from the folder "generated". -->
    <dependency>
      <groupId>dev.mancala</groupId>
      <artifactId>device</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <configuration>
          <executable>node</executable>
        </configuration>
        <executions>
          <execution>
            <id>install-packages</id>
            <phase>initialize</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <arguments>
                <argument>install.js</argument>
              </arguments>
            </configuration>
          </execution>
          <execution>
            <id>bundle</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <arguments>
                <argument>node_modules/vite/bin/vite.js</argument>
                <argument>build</argument>
                <argument>--logLevel=warn</argument>
                <argument>--emptyOutDir</argument>
                <argument>--outDir</argument>
                <argument>${project.build.outputDirectory}/dev/mancala/web</argument>
              </arguments>
            </configuration>
          </execution>
          <execution>
            <id>bundle-as-one-file</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <arguments>
                <argument>node_modules/vite/bin/vite.js</argument>
                <argument>build</argument>
                <argument>--logLevel=warn</argument>
                <argument>--mode=single</argument>
                <argument>--no-emptyOutDir</argument>
                <argument>--outDir</argument>
                <argument>${project.build.outputDirectory}/dev/mancala/web</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
