function love.conf(settings)
    settings.window.title = "Hounds"
    settings.window.width, settings.window.height = 1280, 704
    settings.modules.audio, settings.modules.sound = false, false
end
