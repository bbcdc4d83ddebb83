// A plug-in for clang-tidy 14, which otherwise spends most of its time matching inside system headers, only
// to hide what it finds there. Every check still runs on all of our own code.
#include <clang/AST/ASTConsumer.h>
#include <clang/AST/ASTContext.h>
#include <clang/Frontend/FrontendPluginRegistry.h>

namespace {

struct OwnCodeOnly : clang::ASTConsumer {
    void HandleTranslationUnit(clang::ASTContext& context) override {
        std::vector<clang::Decl*> own;
        for (clang::Decl* declaration : context.getTranslationUnitDecl()->decls()) {
            const clang::SourceLocation at = declaration->getLocation();
            if (at.isValid() && !context.getSourceManager().isInSystemHeader(at)) own.push_back(declaration);
        }
        context.setTraversalScope(own);
    }
};

struct Action : clang::PluginASTAction {
    std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance&,
                                                          llvm::StringRef) override {
        return std::make_unique<OwnCodeOnly>();
    }
    bool ParseArgs(const clang::CompilerInstance&, const std::vector<std::string>&) override { return true; }
    ActionType getActionType() override { return AddBeforeMainAction; }
};

const clang::FrontendPluginRegistry::Add<Action> registered("skip-system-headers", "");

}  // namespace
