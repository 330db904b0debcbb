package dev.grundy.browser.compiler;

import java.util.Collection;
import org.teavm.extension.spi.resources.ResourcesPolicy;
import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Where the classes that TeaVM lacks are, and which resources go into the module. */
public final class Supplements extends SimpleSubstitutionPolicy implements ResourcesPolicy {
    @Override
    public void contribute(SubstitutionSink sink) {
        sink.selectClasses(inPackage("java", true)).packagePrefix("dev.grundy.browser.");
    }

    @Override
    public String[] supplyResources(Collection<? extends String> classes) {
        return new String[] {"dev/grundy/editor/keywords.tsv", "dev/grundy/run/library/library.game"};
    }
}
