package dev.mancala.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class LayeringTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.mancala");

    @Test
    void dependenciesPointOneWay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("cli")
                .definedBy("dev.mancala.cli..")
                .layer("server")
                .definedBy("dev.mancala.server..")
                .layer("engine")
                .definedBy("dev.mancala.engine..")
                .layer("rules")
                .definedBy("dev.mancala.rules..")
                .whereLayer("cli")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("server")
                .mayOnlyBeAccessedByLayers("cli")
                .whereLayer("engine")
                .mayOnlyBeAccessedByLayers("cli", "server")
                .check(CODE);
    }

    @Test
    void theRulesNeedOnlyJava() {
        classes()
                .that()
                .resideInAPackage("dev.mancala.rules..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("dev.mancala.rules..", "java..", "org.jspecify.annotations")
                .check(CODE);
    }

    @Test
    void onlyTheRulesKnowParticularGames() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.mancala.rules..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.mancala.rules.games..", "dev.mancala.rules.sowing..")
                .check(CODE);
    }
}
