package dev.grundy;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The table of packages in docs/architecture.md is the rule: each may use only those above it. */
class LayeringTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.grundy");

    @Test
    void eachPackageUsesOnlyThoseAboveIt() throws IOException {
        List<String> layers = Files.readAllLines(Path.of("docs/architecture.md")).stream()
                .filter(line -> line.matches("\\| `[a-z]+` \\|.*"))
                .map(line -> "dev.grundy." + line.substring(3, line.indexOf('`', 3)) + "..")
                .toList();
        classes().should().resideInAnyPackage(layers.toArray(String[]::new)).check(CLASSES);
        for (int i = 0; i + 1 < layers.size(); i++) {
            noClasses()
                    .that()
                    .resideInAPackage(layers.get(i))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(layers.subList(i + 1, layers.size()).toArray(String[]::new))
                    .check(CLASSES);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "org.antlr, parse",
        "com.fasterxml, render",
        "org.eclipse, render",
        "org.jline, cli",
        "org.objectweb, compile",
        "com.microsoft.z3, proof"
    })
    void aLibraryStaysInOnePackage(String library, String home) {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.grundy." + home + "..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library + "..")
                .check(CLASSES);
    }

    @Test
    void theEngineKnowsNothingOfTheLanguage() {
        noClasses()
                .that()
                .resideInAPackage("dev.grundy.engine")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.grundy.source")
                .check(CLASSES);
    }
}
